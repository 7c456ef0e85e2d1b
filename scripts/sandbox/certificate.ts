import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";

const HOST_PATTERNS = ["*.wikipedia.org", "*.m.wikipedia.org", "*.wikidata.org", "*.wikimedia.org"];

/**
 * Returns a self-signed certificate and its key as one PEM string, and the SPKI hash for Chromium's
 * allowlist.
 */
export function createCertificate(): { pem: string; keyHash: string } {
  const altNames = `subjectAltName=${HOST_PATTERNS.map((name) => `DNS:${name}`).join(",")}`;
  const opensslArgs = "req -x509 -newkey rsa:2048 -nodes -keyout - -days 2 -subj /CN=sandbox -addext";
  const pem = execFileSync("openssl", [...opensslArgs.split(" "), altNames], {
    encoding: "utf8",
    stdio: "pipe",
  });
  const key = new X509Certificate(pem).publicKey.export({ type: "spki", format: "der" });
  return { pem, keyHash: createHash("sha256").update(key).digest("base64") };
}
