"""What to load: single files, manifests, and the catalogue of public sources."""
