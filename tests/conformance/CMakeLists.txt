cursus_tests(conformance cursus_app LONG Every/*)
