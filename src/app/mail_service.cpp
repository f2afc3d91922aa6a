#include "app/mail_service.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "app/system.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/mail/check.hpp"
#include "cursus/mail/transport.hpp"

// What the page sets up is kept in one private file beside the database. Its first line is the password, so
// that it serves as the password_file, and the rest is the [mail] table in JSON.
namespace cursus::app {
namespace {

constexpr std::chrono::seconds wait_for_test_mail{60};

std::string mailbox_file_of(const std::string& database) {
  return std::filesystem::absolute(database + ".mail");
}

Json mailbox_table_in(const std::string& file) {
  const std::string bytes = read_file(file);
  Json table = Json::parse(bytes.substr(std::min(bytes.find('\n'), bytes.size())), nullptr, false);
  // A parser's message could quote the password.
  if (table.is_object()) return table;
  throw Refusal(Cause::malformed, fmt::format("{} is damaged. Delete it, and set mail up again.", file));
}

mail::Settings mailbox_settings(Json table, const std::string& file, const std::string& source) {
  table["password_file"] = file;
  return mail::read_settings(Input(table, source), source, std::filesystem::path(file).parent_path());
}

Json mail_server_table(const std::string& name, const std::string& port, std::string_view kind) {
  if (name.empty() || (name.find_first_of(":/@ ") != std::string::npos && !name.starts_with('['))) {
    throw Refusal(Cause::malformed,
                  fmt::format("Give just the name of the {} server, such as mail.club.example.", kind));
  }
  if (port.empty()) return {{"host", name}};
  const auto number = parse_number(port, 1, 65535);
  if (!number) {
    throw Refusal(Cause::malformed, fmt::format("The {} port must be a number from 1 to 65535, not {}.", kind,
                                                quoted_briefly(port)));
  }
  return {{"host", name}, {"port", *number}};
}

Json mailbox_table_of(const web::MailboxForm& form) {
  host::check_address(form.address);
  if (!form.provider.empty()) return {{"address", form.address}, {"provider", form.provider}};
  Json table{{"address", form.address}};
  table["smtp"] = mail_server_table(form.smtp_host, form.smtp_port, "SMTP");
  table["imap"] = mail_server_table(form.imap_host, form.imap_port, "IMAP");
  if (!form.user.empty()) table["user"] = form.user;
  return table;
}

web::MailboxForm mailbox_form_of(const mail::Settings& settings) {
  if (!settings.address || !settings.smtp || !settings.imap) return {};
  const std::string provider = Json::parse(settings.as_written).at("mail").value("provider", "");
  if (!provider.empty()) return {.provider = provider, .address = *settings.address};
  return {.address = *settings.address,
          .user = settings.imap->user == *settings.address ? "" : settings.imap->user,
          .smtp_host = settings.smtp->host,
          .smtp_port = std::to_string(settings.smtp->port),
          .imap_host = settings.imap->host,
          .imap_port = std::to_string(settings.imap->port)};
}

}  // namespace

mail::Settings mail_settings_for(const Settings* file, const std::string& database, store::Store* store) {
  if (file != nullptr && file->decides_mail) return file->mail;
  if (const std::string saved = mailbox_file_of(database); std::filesystem::exists(saved))
    return mailbox_settings(mailbox_table_in(saved), saved, saved);
  return file != nullptr ? mail::Settings{} : mail::kept_settings(*store);
}

MailService::MailService(host::Host& host, const Settings* file, const std::string& database,
                         store::Store& store)
    : host_(host),
      store_(store),
      file_(mailbox_file_of(database)),
      fixed_(file != nullptr && file->decides_mail),
      settings_(mail_settings_for(file, database, &store)) {
  state_.fixed = fixed_;
  state_.form = mailbox_form_of(settings_);
}

web::MailSetup::State MailService::state() {
  const std::scoped_lock lock(state_mutex_);
  return state_;
}

void MailService::use(const web::MailboxForm& form, const std::string& password) {
  require_free();
  const Json table = mailbox_table_of(form);
  static_cast<void>(mailbox_settings(table, file_, "The form"));
  std::string secret = password;
  // Google shows an app password in groups of four letters.
  if (form.provider == "gmail") std::erase(secret, ' ');
  if (secret.empty() || secret.find_first_of(std::string_view("\n\0", 2)) != std::string::npos)
    throw Refusal(Cause::malformed, "Type the mailbox's password, on one line.");
  const std::scoped_lock lock(turn_);
  change([&](State& state) { state.form = form; });
  begin_check([this, table, secret](const std::stop_token& stop) { try_mailbox(table, secret, stop); });
}

void MailService::check() {
  const std::scoped_lock lock(turn_);
  if (!state().checking) begin_check([this](const std::stop_token& stop) { check_round_trip(stop); });
}

void MailService::turn_off() {
  require_free();
  const std::scoped_lock lock(turn_);
  checker_ = {};
  run_with({});
  std::filesystem::remove(file_);
  change([](State& state) { state = {.form = state.form}; });
  spdlog::info("The admin turned mail off");
}

void MailService::run_with(const mail::Settings& settings) {
  fetcher_ = {};
  sender_ = {};
  mail::keep_settings(host_, settings);
  settings_ = settings;
  change([&](State& state) { state.address = settings_.address.value_or(""); });
  fetcher_ =
      std::jthread([this](const std::stop_token& stop) { mail::keep_fetching(host_, settings_, stop); });
  sender_ = std::jthread([this](const std::stop_token& stop) { mail::keep_sending(host_, settings_, stop); });
}

void MailService::begin_check(std::function<void(const std::stop_token&)> work) {
  checker_ = {};
  change([](State& state) {
    state.checking = true;
    state.turned_down = false;
    state.findings.clear();
  });
  checker_ = std::jthread([this, job = std::move(work)](const std::stop_token& stop) {
    try {
      job(stop);
    } catch (const std::exception& error) {
      change([&](State& state) { state.findings.push_back({false, error.what()}); });
    }
    change([](State& state) { state.checking = false; });
  });
}

void MailService::try_mailbox(const Json& table, const std::string& password, const std::stop_token& stop) {
  const std::string trial = file_ + ".trial";
  const std::string text = fmt::format("{}\n{}\n", password, table.dump(2));
  mail::write_private_file(trial, text);
  const auto findings = mail::check_connections(mailbox_settings(table, trial, "The form"), stop);
  std::filesystem::remove(trial);
  if (stop.stop_requested()) return;
  if (!std::ranges::all_of(findings, &mail::Finding::ok)) {
    return change([&](State& state) {
      state.turned_down = true;
      for (const auto& [ok, words] : findings) state.findings.push_back({ok, words});
    });
  }
  // They read the file at each sign-in, and must not take the new password to the old servers.
  fetcher_ = {};
  sender_ = {};
  try {
    mail::write_private_file(file_, text);
  } catch (const std::exception&) {
    start();
    throw;
  }
  run_with(mailbox_settings(table, file_, file_));
  spdlog::info("The admin set up a mailbox");
  check_round_trip(stop);
}

void MailService::check_round_trip(const std::stop_token& stop) {
  const auto note = [this](const mail::Finding& finding) {
    change([&](State& state) { state.findings.push_back({finding.ok, finding.text}); });
  };
  mail::check_round_trip(settings_, &store_, wait_for_test_mail, note, stop);
}

void MailService::change(const std::function<void(State&)>& edit) {
  const std::scoped_lock lock(state_mutex_);
  edit(state_);
}

void MailService::require_free() const {
  if (fixed_) throw Refusal(Cause::conflict, "The settings file decides how mail goes. Change it there.");
}

}  // namespace cursus::app
