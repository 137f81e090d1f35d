export { appendJsonItem, parseJson, removeJsonValue, setJsonValue } from './json.js';
export { appendYamlItem, setYamlValue } from './yaml-edit.js';
