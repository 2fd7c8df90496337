# Settings for openapi-python-client.
package_name_override: ngsi_ld_client
# Enumerations become Literal types, so callers pass plain strings and import no enum class.
literal_enums: true
# --isolated: the output must not depend on a ruff configuration in a folder above it.
post_hooks:
  - ruff check --isolated --no-cache --target-version py311 --select F,I,UP --fix-only .
  - ruff format --isolated --no-cache --target-version py311 --line-length 120 .
