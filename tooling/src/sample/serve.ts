import { SAMPLE_SITE } from '../repo.ts';
import { serveFolder } from '../serve.ts';

const port = Number(process.env.PORT ?? 4321);

// With that port taken, any other does as well.
const { url } = await serveFolder(SAMPLE_SITE, { port }).catch(() => serveFolder(SAMPLE_SITE));
console.log(
  `\n  Wiki:     ${url}\n  Sandbox:  ${url}play/\n  Manual:   ${url}manual/\n\n  Ctrl+C stops the server.`,
);
