import * as z from "zod";

// zod would try `new Function`, which the content security policy forbids and reports. This must
// run before any schema is built.
z.config({ jitless: true });
