"""The programs that scripts/profile-accuracy profiles."""
