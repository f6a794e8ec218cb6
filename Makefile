PYTHON ?= $(shell python3.11 -c '' 2>/dev/null && echo python3.11 || echo python3)
ARGS ?=

.PHONY: help demo serve test docs faults image lint bench pins

help:
	@echo "make demo    play in a browser, with no token"
	@echo "make serve   run against Discord; needs DISCORD_TOKEN"
	@echo "make test    run the tests"
	@echo "make faults  put the real process through kills and outages; about fifteen minutes"
	@echo "make image   build the container with buildah and play a fight in it; needs root"
	@echo "make lint    run ruff, mypy and import-linter"
	@echo "make docs    rewrite the generated pages of docs/reference from the code"
	@echo "make bench   run the benchmark"
	@echo "make pins    regenerate constraints.txt"
	@echo "Pass options with ARGS, as in: make demo ARGS=--no-browser"

demo: .venv-demo/installed
	@.venv-demo/bin/innkeep demo $(ARGS)

serve: .venv-serve/installed
	@exec .venv-serve/bin/innkeep serve $(ARGS)

bench: .venv-bench/installed
	@.venv-bench/bin/innkeep bench $(ARGS)

test: .venv-dev/installed
	.venv-dev/bin/pytest -n auto --maxprocesses 4 $(ARGS)

faults: .venv-dev/installed
	.venv-dev/bin/pytest -m faults $(ARGS)

image: .venv-dev/installed
	deploy/check-image.sh .venv-dev/bin/pytest

docs: .venv-dev/installed
	.venv-dev/bin/python -m innkeep_bot.cli.reference docs/reference

lint: .venv-dev/installed
	.venv-dev/bin/ruff check bot content rules tests
	.venv-dev/bin/ruff format --check bot content rules tests
	.venv-dev/bin/mypy
	.venv-dev/bin/lint-imports

# hatchling and editables are installed only so that the build is pinned too.
pins:
	$(call new_venv,.venv-pins)
	.venv-pins/bin/pip install --quiet --disable-pip-version-check -e '.[dev]' hatchling editables
	echo '# Written by `make pins`.' > .venv-pins/constraints.txt
	.venv-pins/bin/pip freeze --exclude-editable >> .venv-pins/constraints.txt
	mv .venv-pins/constraints.txt constraints.txt
	rm -rf .venv-pins

# The variables, unlike -c, also reach pip's build environment: old pips read the first, new ones
# the second. Progress goes to standard error so that ARGS=--json prints only JSON.
.venv-%/installed: pyproject.toml constraints.txt
	$(call new_venv,$(@D))
	@PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
		$(@D)/bin/pip install --quiet --disable-pip-version-check \
		-e '.$(if $(filter serve,$*),,[$*])' >&2
	@touch $@

define new_venv
@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	echo "Innkeep needs Python 3.11 or later. Install it, or name it: make PYTHON=/path/to/python" >&2; \
	exit 1; }
@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { \
	echo "$(PYTHON) has no ensurepip, so it cannot build a virtual environment." >&2; \
	echo "On Debian and Ubuntu, run: sudo apt install $(notdir $(PYTHON))-venv" >&2; \
	exit 1; }
@echo "Building $(1)" >&2
@$(PYTHON) -m venv --clear $(1)
endef
