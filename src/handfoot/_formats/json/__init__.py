"""Values as JSON, with their schemas."""
