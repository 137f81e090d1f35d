// A scripted model on loopback. A step is { say: text } or { tool: name, input }; each request gets the next.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const WIRE_FORMATS = [
  [/\/v1\/messages(\?|$)/, anthropicEvents],
  [/\/responses$/, openAiEvents],
  [/:streamGenerateContent/, geminiEvents],
];

export async function startModel() {
  const model = { steps: [], requests: [], answers: [] };
  let serial = 0;
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const events = WIRE_FORMATS.find(([path]) => path.test(request.url))?.[1];
    if (!events) return response.writeHead(404).end('{}');
    model.requests.push(JSON.parse(body));
    serial += 1;
    // Gemini takes the same answer, given often, for a loop.
    const step = model.steps.shift() ?? { say: `Nothing more to do (${serial}).` };
    model.answers.push(step);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events(step, serial)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    }
    return response.end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Every string in a request, as the model would read it. Gemini and Codex escape some characters as in HTML. */
export function textOf(value) {
  if (typeof value === 'string')
    return value.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
  return value && typeof value === 'object' ? Object.values(value).map(textOf).join('\n') : '';
}

function anthropicEvents({ say, tool, input }, serial) {
  const usage = { input_tokens: 10, output_tokens: 5 };
  const message = {
    id: `msg_${serial}`,
    type: 'message',
    role: 'assistant',
    model: 'scripted',
    content: [],
    usage,
  };
  const [block, delta] = tool
    ? [
        { type: 'tool_use', id: `toolu_${serial}`, name: tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: say },
      ];
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

function openAiEvents({ say, tool, input }, serial) {
  const call = { call_id: `call_${serial}`, name: tool };
  let item = {
    type: 'message',
    id: `msg_${serial}`,
    role: 'assistant',
    content: [{ type: 'output_text', text: say }],
  };
  if (typeof input === 'string') item = { type: 'custom_tool_call', ...call, input };
  else if (tool) item = { type: 'function_call', ...call, arguments: JSON.stringify(input) };
  const id = `resp_${serial}`;
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    {
      type: 'response.completed',
      response: { id, usage: { input_tokens: 10, output_tokens: 5, total_tokens: 15 } },
    },
  ];
}

function geminiEvents({ say, tool, input }) {
  const part = tool ? { functionCall: { name: tool, args: input } } : { text: say };
  return [
    {
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
      usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 },
    },
  ];
}
