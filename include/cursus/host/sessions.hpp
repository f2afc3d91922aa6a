#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/host/host.hpp"

namespace cursus::host {

/// Random, in hex, and long enough for any secret.
std::string new_key();

/// All that one browser has signed in to.
struct Keyring {
  std::vector<Caller> seats;
  bool admin = false;
};

/// What a link opens.
struct Link {
  Caller holder;
  bool invitation = false;  ///< from the coordinator's desk
  bool spent = false;       ///< an invitation to a seat that has been taken
  bool newcomer = false;    ///< its holder comes in mid-campaign, and has not been here yet
};

/// A person's place in a seat, as the coordinator sees it.
struct Place {
  Seat seat;
  std::string player;  ///< their name, if it was given
  std::string address;
  std::optional<std::string> invitation;  ///< until the seat is taken, and never while it is the bot's
  bool bot = false;
  int partner = 0;
};

/// Who gets in. A link is traded for a browser's key, which is a secret like a token. Each trade answers with
/// a new key that holds all that the old one did, so that a key planted in a browser gains nothing.
///
/// A seat's token is a link that keeps working. An invitation has passed through the coordinator's hands, so
/// it ends when its seat is taken. The spectators' invitation never does.
class Sessions {
 public:
  explicit Sessions(Host& host) : host_(host), store_(host.store()) {}

  [[nodiscard]] Keyring keyring(std::string_view key) const;
  /// These two change nothing.
  [[nodiscard]] std::optional<Caller> holder(std::string_view token) const;
  [[nodiscard]] std::optional<Link> look_at(std::string_view link) const;
  [[nodiscard]] std::string sign_in(std::string_view key, std::string_view link);
  /// Trades an invitation for its seat and a token to it.
  [[nodiscard]] std::pair<Caller, std::string> accept(std::string_view invitation);
  /// Of one seat, or of everything.
  void sign_out(std::string_view key, const std::optional<Caller>& seat);
  /// Another token for the caller's own seat.
  [[nodiscard]] std::string personal_link(const Caller& caller);

  /// The names of the others in the caller's seat. One that was not given is empty.
  [[nodiscard]] std::vector<std::string> partners(const Caller& caller) const;
  /// Everyone's but the first coordinator's, for the coordinator.
  [[nodiscard]] std::vector<Place> places(const Caller& caller) const;
  [[nodiscard]] std::string spectators_link(const Caller& caller) const;

  /// Where the site was last served, ending in a slash, for the links that the command line prints.
  [[nodiscard]] std::string site_url() const;
  void use_site_url(std::string_view url);

  [[nodiscard]] bool has_admin() const;
  /// It works once, and ends any earlier one that was not used.
  [[nodiscard]] std::string new_admin_link();
  [[nodiscard]] bool is_admin_link(std::string_view link) const;
  [[nodiscard]] std::string sign_in_admin(std::string_view key, std::string_view link);

 private:
  Host& host_;
  store::Store& store_;
};

}  // namespace cursus::host
