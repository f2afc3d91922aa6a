#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/inbox/parties.hpp"
#include "host/inbox/turns_named.hpp"

namespace cursus::host {

struct Requests {
  bool status = false;
  bool help = false;
  bool link = false;

  [[nodiscard]] bool any() const { return status || help || link; }
};

/// A mail's text, sorted by what each part of it is for.
struct Contents {
  struct Letter {
    std::vector<Seat> to;  ///< a name that is nobody's is kept as it was typed
    std::string text;
    bool may_be_orders = false;  ///< its heading is a mere "To Blue:", or "Orders:" stands inside it
    bool reads_as_orders = false;
  };

  std::string orders;                        ///< for the turn that the mail is about
  std::map<std::string, std::string> later;  ///< by the turn that a heading names
  std::vector<Letter> letters;
  Requests requests;
};

/// Empty unless the words are nothing but names of parties.
std::vector<Seat> parties_named(const Words& words, const Parties& parties);

/// Whom a subject makes the whole mail a letter to: "Letter to Blue", or "Re: Letter from Blue".
std::optional<std::vector<Seat>> readers_in_subject(const Words& subject, const Parties& parties,
                                                    const Seat& writer);

Contents contents_of(const Words& subject, std::string_view text, const Parties& parties,
                     const TurnFinder& turns, const Seat& writer);

}  // namespace cursus::host
