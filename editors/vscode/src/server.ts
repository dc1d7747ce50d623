// The language server, which VS Code runs with its own Node.
import { startServer } from '../../../src/lsp/server.js';

startServer();
