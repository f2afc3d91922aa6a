pkg_check_modules(geos REQUIRED IMPORTED_TARGET geos)
cursus_part(designer cursus_packs)
target_link_libraries(cursus_designer PRIVATE PkgConfig::geos)
