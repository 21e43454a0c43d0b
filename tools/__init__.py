"""Commands for developers: they build the site, collect sentences and choose fixed boards."""
