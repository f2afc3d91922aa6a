pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
cursus_part(store cursus_core SQLiteCpp PkgConfig::zstd)
cursus_embed(cursus_store migrations ${PROJECT_SOURCE_DIR}/migrations)
