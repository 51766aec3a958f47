# The KV namespace.
client:FAV6s9a8o_mrtGUt:
  value: '{"clientId":"FAV6s9a8o_mrtGUt","redirectUris":["https://app.example/callback"],"clientName":"An app","grantTypes":["authorization_code","refresh_token"],"responseTypes":["code"],"registrationDate":1768478435,"tokenEndpointAuthMethod":"none","authMethodExplicit":true,"registrationExpiresAt":1784030435}'
grant:ada:GPlqR0uyNQVLuGSA:
  value: '{"id":"GPlqR0uyNQVLuGSA","clientId":"FAV6s9a8o_mrtGUt","userId":"ada","scope":["mcp:read","mcp:write"],"metadata":{"client_name":"An app","redirect_host":"app.example","grantor":{"kind":"key","key_hash":"6c52a1c22a992d8608f786fb8584045d71282b9f1f3830605233250f5f139080"}},"encryptedProps":"GDL/PqqLALndYC+3zptcJBZiSPAobYY2fJpoPv6wEWZx2xz600N4d3bH2+ctW8z2fv4b0QVGFvz8/c0pRvPVUWObGJRyywgvD5CMpQXBTcSu7ssmFHPkrj81R35XAtitRNKP2t02U7Rtn30e","createdAt":1768478436,"authCodeId":"081d3fb41d6b3eadf1feb0eda9ccaaeef2981ad9e1da722de67bd3b8f932da07","resource":"https://dunlin.example/mcp","redirectUri":"https://app.example/callback","refreshTokenId":"bd3b5ed6e9aba85d40058ea78404545939a94672fe2c892667ea82ef45e621cb","refreshTokenWrappedKey":"f92KzqWBv/SLBkgRR32sS7JyaC4av/j7U0Zevp6YTKeFD6/B7WUjWA==","expiresAt":1776254437}'
  metadata:
    clientId: FAV6s9a8o_mrtGUt
    resource: https://dunlin.example/mcp
    redirectUri: https://app.example/callback
token:ada:GPlqR0uyNQVLuGSA:bc9d4d88587e0e4154b56cf186ec3036cd9198181063b6b1ddbfc41a8822c37e:
  value: '{"id":"bc9d4d88587e0e4154b56cf186ec3036cd9198181063b6b1ddbfc41a8822c37e","grantId":"GPlqR0uyNQVLuGSA","userId":"ada","createdAt":1768478437,"expiresAt":1768482037,"audience":"https://dunlin.example/mcp","scope":["mcp:read","mcp:write"],"wrappedEncryptionKey":"qqZNoBR86inDYDuspfLmACPUNJJmpGzpdqFG1g8BAP7JdRTwEhL5Nw==","grant":{"clientId":"FAV6s9a8o_mrtGUt","scope":["mcp:read","mcp:write"],"encryptedProps":"GDL/PqqLALndYC+3zptcJBZiSPAobYY2fJpoPv6wEWZx2xz600N4d3bH2+ctW8z2fv4b0QVGFvz8/c0pRvPVUWObGJRyywgvD5CMpQXBTcSu7ssmFHPkrj81R35XAtitRNKP2t02U7Rtn30e"}}'
