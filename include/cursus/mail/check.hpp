#pragma once

#include <chrono>
#include <functional>
#include <iosfwd>
#include <stop_token>
#include <string>
#include <vector>

#include "cursus/mail/settings.hpp"

// Setting mail up, and finding out why it does not work.
namespace cursus::mail {

struct Finding {
  bool ok = false;
  std::string text;  ///< a sentence or two
};

using Tell = std::function<void(const Finding&)>;

/// Signs in to the SMTP server and to the mailbox with the settings in the database. It sends nothing.
std::vector<Finding> check_connections(store::Store& store);
std::vector<Finding> check_connections(const Settings& settings, const std::stop_token& stop);
/// Signs in, sends a mail to a private address, and waits for it to come back. `store` is where a mail
/// server's pipe would put it, and may be null.
void check_round_trip(const Settings& settings, store::Store* store, std::chrono::seconds wait,
                      const Tell& tell, const std::stop_token& stop = {});

/// Replaces the file whole, durably, with one that only this user can read.
void write_private_file(const std::string& path, std::string_view text);

/// Talks a person through granting OAuth2 access to the mailbox, and saves the tokens.
void log_in(const Settings& settings, std::istream& in, std::ostream& out);

}  // namespace cursus::mail
