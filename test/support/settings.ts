export const ADMIN_TOKEN = "admin-token-for-tests-0123456789abcdef";

export const TEST_SETTINGS = {
  ADMIN_TOKEN,
  ENCRYPTION_KEY: "encryption-key-for-tests-0123456789abcdef",
  WORKERS_AI: "off",
};
