cursus_tests(host cursus_app)
