#!/usr/bin/env node
import module from 'node:module';

// Node 22 and later keep compiled code in the system's temporary folder, if asked before it loads.
module.enableCompileCache?.();
await import('../dist/node/main.js');
