cursus_tests(mail cursus_mail cursus_mediterranean PkgConfig::gmime)
