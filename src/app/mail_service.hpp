#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "app/settings.hpp"
#include "cursus/web/mail_setup.hpp"

namespace cursus::app {

/// The first that there is: those of the settings file, those from the admin's page, and with no settings
/// file, those in the database. `store` may be null only if there is a file.
mail::Settings mail_settings_for(const Settings* file, const std::string& database, store::Store* store);

/// The threads that fetch and send, which the admin's page can start again with another mailbox.
class MailService final : public web::MailSetup {
 public:
  MailService(host::Host& host, const Settings* file, const std::string& database, store::Store& store);
  ~MailService() override = default;
  MailService(const MailService&) = delete;
  MailService& operator=(const MailService&) = delete;

  void start() { run_with(settings_); }

  State state() override;
  void use(const web::MailboxForm& form, const std::string& password) override;
  void check() override;
  void turn_off() override;

 private:
  void run_with(const mail::Settings& settings);
  void begin_check(std::function<void(const std::stop_token&)> work);
  void try_mailbox(const Json& table, const std::string& password, const std::stop_token& stop);
  void check_round_trip(const std::stop_token& stop);
  void change(const std::function<void(State&)>& edit);
  void require_free() const;

  host::Host& host_;
  store::Store& store_;
  const std::string file_;
  const bool fixed_;
  std::mutex state_mutex_;
  State state_;
  /// Held by a request that changes anything below. It first ends the checker, which changes them too.
  std::mutex turn_;
  mail::Settings settings_;
  std::jthread fetcher_;
  std::jthread sender_;
  std::jthread checker_;
};

}  // namespace cursus::app
