"""The program: settings, client, worker pool and command line."""
