packages:
  - packages/*
  - apps/*
  - test

allowBuilds:
  better-sqlite3: true
  esbuild: false
  "@google/genai": false
  protobufjs: false

overrides:
  # Version 13 crashes Node 20, and pnpm would pick it there.
  better-sqlite3: 12.11.1
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3
  fastify>light-my-request: 6.6.0
  "@modelcontextprotocol/sdk>@hono/node-server": 1.19.20

# The tests start the Claude Code that they have anyway, so the Agent SDK needs no copy of its own.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
