cursus_tests(mail cursus_mail cursus_map_campaign PkgConfig::gmime)
