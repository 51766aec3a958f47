# The KV namespace.
client:S5NwRxWW5w8ACzfc:
  value: '{"clientId":"S5NwRxWW5w8ACzfc","redirectUris":["https://app.example/callback"],"clientName":"An app","grantTypes":["authorization_code","refresh_token"],"responseTypes":["code"],"registrationDate":1768478411,"tokenEndpointAuthMethod":"none","authMethodExplicit":true,"registrationExpiresAt":1784030411}'
grant:ada:TJ_frcAx1rooYiGH:
  value: '{"id":"TJ_frcAx1rooYiGH","clientId":"S5NwRxWW5w8ACzfc","userId":"ada","scope":["mcp:read","mcp:write"],"metadata":{"client_name":"An app","redirect_host":"app.example","grantor":{"kind":"key","key_hash":"39300f58feac829e5f4b6970723a66b82c5fa77f0e4972384d9683cc4bd71c2e"}},"encryptedProps":"D9EPuaE8NVy7sJl2Caq6G6XwPmdDbpgYxMRSRclC++2ffwiY0qJQCHj4KgYFZ9F0roaDDI3/c1SuDA1nZQQYTfRWJNifWNeo7/QMj+oHq1/bpO9L7QJvcaCDqZiYUil4P0+oFaO8Tm9ZPPTw","createdAt":1768478411,"authCodeId":"3fc9c022527a581fe28a31905d1197efca3864e77b5b156e9a9cd1220a8cc4f7","resource":"https://dunlin.example/mcp","redirectUri":"https://app.example/callback","refreshTokenId":"ac95794ce40d3c98d44b6a6f0980c1a3ae4a2b7e0b575ca5972caee2ea5b70fa","refreshTokenWrappedKey":"lAqJu/C0y6M6l2+ZhedhrlOByW504yy8vXV1dbX2VHlZtiwtudulSA==","expiresAt":1776254411}'
  metadata:
    clientId: S5NwRxWW5w8ACzfc
    resource: https://dunlin.example/mcp
    redirectUri: https://app.example/callback
token:ada:TJ_frcAx1rooYiGH:6ea3ea3c3353e47769d559cf637a2ea7405804c2e0544607ebd1c0bf8734c33f:
  value: '{"id":"6ea3ea3c3353e47769d559cf637a2ea7405804c2e0544607ebd1c0bf8734c33f","grantId":"TJ_frcAx1rooYiGH","userId":"ada","createdAt":1768478411,"expiresAt":1768482011,"audience":"https://dunlin.example/mcp","scope":["mcp:read","mcp:write"],"wrappedEncryptionKey":"5u+noPgQub6iXgUn8PQLqMgw7lMwzlP3t+hL9jRFecJuPY2o1Z9Ndg==","grant":{"clientId":"S5NwRxWW5w8ACzfc","scope":["mcp:read","mcp:write"],"encryptedProps":"D9EPuaE8NVy7sJl2Caq6G6XwPmdDbpgYxMRSRclC++2ffwiY0qJQCHj4KgYFZ9F0roaDDI3/c1SuDA1nZQQYTfRWJNifWNeo7/QMj+oHq1/bpO9L7QJvcaCDqZiYUil4P0+oFaO8Tm9ZPPTw"}}'
