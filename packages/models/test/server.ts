import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** An OpenAI-style completion. */
export const completion = (content, choice = {}) => ({
  body: {
    choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop', ...choice }],
    usage: { prompt_tokens: 1000, completion_tokens: 50 },
  },
});

/**
 * A loopback server that plays its replies in order and then repeats the last. Each is
 * `{ status, headers, body }`, `'hang'`, `'drop'`, or a function from the request to one of those.
 */
export async function modelServer(...replies) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const raw = await text(incoming);
    const request = {
      url: incoming.url,
      headers: incoming.headers,
      raw,
      body: JSON.parse(raw),
      at: Date.now(),
    };
    const next = replies[Math.min(requests.push(request), replies.length) - 1];
    const reply = typeof next === 'function' ? next(request) : next;
    if (reply === 'drop') incoming.socket.destroy();
    if (typeof reply === 'string') return;
    const { status = 200, headers = {}, body = '' } = reply;
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
