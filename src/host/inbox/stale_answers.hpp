#pragma once

#include <optional>
#include <string>

#include "cursus/host/inbox.hpp"
#include "host/campaigns/campaign.hpp"

// A reply answers what the mail that it replies to had asked, and not a question that has taken its place.
namespace cursus::host {

struct StaleAnswers {
  std::string why;
  std::string left_out;
};

struct Reply {
  const Seat& seat;
  const Incoming& mail;
  bool names_turn;
  Time now;
};

std::optional<StaleAnswers> take_out_stale_answers(const store::Reader& reader, GameCache& cache,
                                                   const Campaign& campaign, const Reply& reply,
                                                   std::string& text);

/// Whether a reply to an earlier turn's mail is only about battles that were open then, and still are as that
/// mail showed them. A battle with a date outlasts the turn that sent its sheet.
bool answers_for_open_battles(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                              const Seat& seat, const Incoming& mail, const std::string& text);

}  // namespace cursus::host
