"""The rail games on the scoring page: page.js and what it is told."""
