cursus_tests(conformance cursus_app LONG Every/*_club Every/*_dice Every/*_convention)
