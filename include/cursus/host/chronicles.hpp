#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cursus/host/archive.hpp"
#include "cursus/host/stories.hpp"

namespace cursus::host {

/// All that a chronicle is made from. It is a spectator's, whoever asks.
struct Chronicle {
  Situation situation;
  std::vector<Scene> scenes;  ///< as Archive::scenes gives them
  std::vector<ToldBattle> battles;
  Json roll_of_honour;  ///< as Tabletop gives it, or null
};

class Chronicles {
 public:
  explicit Chronicles(Host& host) : host_(host) {}

  [[nodiscard]] Chronicle read(const Caller& caller) const;

  /// The page of the site at which it is published, if it is.
  [[nodiscard]] std::optional<std::string> page(const Caller& caller) const;
  /// The same after the change. One that is withdrawn and published again has a new address.
  std::optional<std::string> set_public(const Caller& caller, bool is_public);
  /// Whom a published address stands for. Throws a Refusal for any other.
  [[nodiscard]] Caller reader_at(std::string_view campaign, std::string_view link) const;

 private:
  Host& host_;
};

}  // namespace cursus::host
