import { completion, modelServer } from '../../models/test/server.js';

export const grade = (score, more = {}) => ({ quote: '', reason: `It merits ${score}.`, score, ...more });

/** A reviewer's answer, from a score or a whole grade for each criterion. */
export const answer = (...grades) =>
  JSON.stringify(
    Object.fromEntries(
      grades.map((one, index) => [`criterion_${index + 1}`, typeof one === 'object' ? one : grade(one)]),
    ),
  );

/** A reviewer on a loopback server. A string is the text of a reply; `{ raw }` is played as it is. */
export async function reviewer(...replies) {
  const server = await modelServer(...replies.map((reply) => reply.raw ?? completion(reply)));
  return {
    ...server,
    model: { api: 'openai', baseUrl: server.url, model: 'judge' },
    prompt: (index = 0) => server.requests[index].body.messages[1].content,
  };
}
