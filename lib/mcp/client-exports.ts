// What Dunlin uses of the MCP client. sdk.ts imports this file, since an `import()` of the package
// itself would keep all of its exports in the bundle.

export {
  auth,
  Client,
  computeScopeUnion,
  extractWWWAuthenticateParams,
  InMemoryTransport,
  OAuthError,
  ProtocolError,
  refreshAuthorization,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  selectClientAuthMethod,
} from "@modelcontextprotocol/client";
