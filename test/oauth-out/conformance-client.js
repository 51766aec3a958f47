// The "client" that the conformance suite starts. It hands the scenario to the test, which has
// Dunlin play it.
const [driver, url] = process.argv.slice(2);
const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context = "{}" } = process.env;
const body = JSON.stringify({ scenario, url, context: JSON.parse(context) });
const response = await fetch(driver, { method: "POST", body });
console.log(await response.text());
process.exitCode = response.ok ? 0 : 1;
