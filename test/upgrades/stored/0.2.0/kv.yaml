# The KV namespace.
client:06bKTTk_RbEzQ0ym:
  value: '{"clientId":"06bKTTk_RbEzQ0ym","redirectUris":["https://app.example/callback"],"clientName":"An app","grantTypes":["authorization_code","refresh_token"],"responseTypes":["code"],"registrationDate":1768478406,"tokenEndpointAuthMethod":"none","authMethodExplicit":true,"registrationExpiresAt":1784030406}'
grant:ada:ciS1SsQ7Z5euoy1S:
  value: '{"id":"ciS1SsQ7Z5euoy1S","clientId":"06bKTTk_RbEzQ0ym","userId":"ada","scope":["mcp:read","mcp:write"],"metadata":{"client_name":"An app","redirect_host":"app.example","grantor":{"kind":"key","key_hash":"e08c04a5a411e852f827259c2cb7d1ac4953ab023a906f3d9e8442bfbb1feaa8"}},"encryptedProps":"WkgguatlBeMqG2tDT4Do2PRLMtnjSO2z4Y915lB6xo413hxuefRgK6+chPMwqCOzlwZEKFxMLfmQbgtccHiC8WxQoiRopr70jainWqELcp5yWZfr3xBBGGMUiMnDujJYU9Ftkj5Ir3Qh1Jks","createdAt":1768478406,"authCodeId":"4669141ad188d91207ab45ca3051835868a537ee4cd58ef44faa8903e285623a","resource":"https://dunlin.example/mcp","redirectUri":"https://app.example/callback","refreshTokenId":"bcd7d228f299cc3d785f3f42f5f9baa6e2c9036d8d7a6b0068ab9887704be4d4","refreshTokenWrappedKey":"Qj6JcxGhMWnHbKHOQaUft/y4gHK/0PN2qQjv/DBLgA6FMFdFTZeYNQ==","expiresAt":1776254406}'
  metadata:
    clientId: 06bKTTk_RbEzQ0ym
    resource: https://dunlin.example/mcp
    redirectUri: https://app.example/callback
token:ada:ciS1SsQ7Z5euoy1S:8e7ed69bd968f3d0739efb2f0278680fec061930c71ac37bddf09f21d49e73b9:
  value: '{"id":"8e7ed69bd968f3d0739efb2f0278680fec061930c71ac37bddf09f21d49e73b9","grantId":"ciS1SsQ7Z5euoy1S","userId":"ada","createdAt":1768478406,"expiresAt":1768482006,"audience":"https://dunlin.example/mcp","scope":["mcp:read","mcp:write"],"wrappedEncryptionKey":"BY1DUGX/a0B1LadUncMFmvJ10VpMRMX9ZSSzKWW3S2QB0HlnvYHN4w==","grant":{"clientId":"06bKTTk_RbEzQ0ym","scope":["mcp:read","mcp:write"],"encryptedProps":"WkgguatlBeMqG2tDT4Do2PRLMtnjSO2z4Y915lB6xo413hxuefRgK6+chPMwqCOzlwZEKFxMLfmQbgtccHiC8WxQoiRopr70jainWqELcp5yWZfr3xBBGGMUiMnDujJYU9Ftkj5Ir3Qh1Jks"}}'
