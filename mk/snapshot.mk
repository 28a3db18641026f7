# Rewrites the golden images that are missing or differ. Look at them before committing.
.PHONY: update-goldens
update-goldens: export DOTBLIT_UPDATE_SNAPSHOTS = 1
update-goldens: test
