// Loaded into each measured bot, so that the benchmark can ask what it has used.
process.on('message', () => process.send(process.resourceUsage()));
