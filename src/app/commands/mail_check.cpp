#include <filesystem>
#include <iostream>

#include "app/commands.hpp"
#include "app/mail_service.hpp"
#include "cursus/mail/check.hpp"

namespace cursus::app {
namespace {

struct MailSetupFlags {
  std::optional<std::string> database;
  std::optional<std::string> config;
  int wait = 60;
};

/// A settings file can be tried before there is any database.
struct MailSetup {
  explicit MailSetup(const MailSetupFlags& flags) {
    const Settings file = settings_from(flags.config, flags.database);
    const std::string& database = file.database;
    if (!flags.config || std::filesystem::exists(database)) store.emplace(database, store::Store::Options{});
    settings = mail_settings_for(flags.config ? &file : nullptr, database, store ? &*store : nullptr);
  }

  std::optional<store::Store> store;
  mail::Settings settings;
};

void check_mail(const MailSetupFlags& flags) {
  MailSetup setup(flags);
  bool sound = true;
  mail::check_round_trip(setup.settings, setup.store ? &*setup.store : nullptr,
                         std::chrono::seconds(flags.wait), [&](const mail::Finding& finding) {
                           sound = sound && finding.ok;
                           std::cout << (finding.ok ? "ok     " : "WRONG  ") << finding.text << std::endl;
                         });
  if (!sound) throw CLI::RuntimeError(1);
  std::cout << "Mail works." << std::endl;
}

void add_setup_flags(CLI::App& command, MailSetupFlags& flags) {
  add_optional(command, "--config", flags.config, "FILE", "The settings, in TOML");
  add_optional(command, "--db", flags.database, "FILE",
               "Or the database that they were served with (cursus.db)");
}

}  // namespace

void add_mail_check(CLI::App& mail) {
  const auto flags = std::make_shared<MailSetupFlags>();
  CLI::App& check = *mail.add_subcommand("check", "Send a test mail, fetch it, and say what is wrong");
  add_setup_flags(check, *flags);
  check.add_option("--wait", flags->wait, "How long to wait for the mail (60)")
      ->type_name("SECONDS")
      ->check(CLI::Range(1, 3600));
  check.callback([flags] { check_mail(*flags); });

  CLI::App& login = *mail.add_subcommand("login", "Let Cursus into a mailbox that needs OAuth2");
  add_setup_flags(login, *flags);
  login.callback([flags] { cursus::mail::log_in(MailSetup(*flags).settings, std::cin, std::cout); });
}

}  // namespace cursus::app
