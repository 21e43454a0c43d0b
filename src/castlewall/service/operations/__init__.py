"""One module for each operation. To add one, add its module: every door then has it."""
