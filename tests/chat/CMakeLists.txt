cursus_tests(chat cursus_chat)
