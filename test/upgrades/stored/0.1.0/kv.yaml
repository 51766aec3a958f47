# The KV namespace.
client:D_e2FujnRtOD1N3A:
  value: '{"clientId":"D_e2FujnRtOD1N3A","redirectUris":["https://app.example/callback"],"clientName":"An app","grantTypes":["authorization_code","refresh_token"],"responseTypes":["code"],"registrationDate":1768478425,"tokenEndpointAuthMethod":"none","authMethodExplicit":true,"registrationExpiresAt":1784030425}'
grant:ada:XxXa6a1UfIrAptKl:
  value: '{"id":"XxXa6a1UfIrAptKl","clientId":"D_e2FujnRtOD1N3A","userId":"ada","scope":["mcp:read","mcp:write"],"metadata":{"client_name":"An app","redirect_host":"app.example","grantor":{"kind":"key","key_hash":"430e27dc76db1f5d98235ed1827bb8795450e19dc470d9cfd04d0f56c4d9cd76"}},"encryptedProps":"S3ekPFbD5ALbovb1YhPXx7QtcrCq/F2aLbr77jrYzYrJHnL7v+DIacf+jnxLUX40SV86w7Lrk/x0nVTetl2PHYBYBtPHl0soSkt4mltvoHw4NYyP2J1wLXXMBTS6HOjQ+fIpJn6py9hL/c8u","createdAt":1768478426,"authCodeId":"f22f0b34da8dfa6145dd9bc06488d1361c5ddde0381a2d42d564afcbf4ac77eb","resource":"https://dunlin.example/mcp","redirectUri":"https://app.example/callback","refreshTokenId":"b7540637e7d68d7a8e2a3d902da746779aae61bee4add59bc3c7d80224bbb9f4","refreshTokenWrappedKey":"GnRL4/zxOwmHgrUJz32O0LZZq4jdbjgaDtkpKD/hYuJo+gtjdsInkg==","expiresAt":1776254426}'
  metadata:
    clientId: D_e2FujnRtOD1N3A
    resource: https://dunlin.example/mcp
    redirectUri: https://app.example/callback
token:ada:XxXa6a1UfIrAptKl:02f3dfadee0bb49cb74c7fcc479c08f09418992c3bdff8fc7e3179c9aac7225e:
  value: '{"id":"02f3dfadee0bb49cb74c7fcc479c08f09418992c3bdff8fc7e3179c9aac7225e","grantId":"XxXa6a1UfIrAptKl","userId":"ada","createdAt":1768478426,"expiresAt":1768482026,"audience":"https://dunlin.example/mcp","scope":["mcp:read","mcp:write"],"wrappedEncryptionKey":"gHNm2v+FfO8AXqp/LEyLrd9YKtVNEuzwHIJWAfB+ulXJDEysUQXpYQ==","grant":{"clientId":"D_e2FujnRtOD1N3A","scope":["mcp:read","mcp:write"],"encryptedProps":"S3ekPFbD5ALbovb1YhPXx7QtcrCq/F2aLbr77jrYzYrJHnL7v+DIacf+jnxLUX40SV86w7Lrk/x0nVTetl2PHYBYBtPHl0soSkt4mltvoHw4NYyP2J1wLXXMBTS6HOjQ+fIpJn6py9hL/c8u"}}'
