export { HOSTS } from './events.js';
