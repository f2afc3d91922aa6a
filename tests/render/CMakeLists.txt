pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0)
cursus_tests(render cursus_mail cursus_map_campaign PkgConfig::rsvg)
