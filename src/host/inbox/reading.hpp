#pragma once

#include "cursus/host/inbox.hpp"
#include "host/inbox/contents.hpp"
#include "host/inbox/stale_answers.hpp"
#include "host/sheets/edit.hpp"
#include "host/stories/by_mail.hpp"

namespace cursus::host {

/// A seat's mail, read against its campaign. That is most of the work, so it is done before the queue to
/// write.
struct MailReading {
  std::string moment;   ///< from moment_of()
  std::string subject;  ///< the mail's, or if it lost that of the letter that it answers, that one
  std::string text;     ///< what was typed: that of its text part, if its HTML is only a stub
  Contents contents;    ///< of all but its stories
  std::vector<MailedStory> stories;
  NamedTurn turn;
  bool asks_for_a_change = false;
  bool has_orders = false;
  std::vector<std::string> remarks;  ///< on what was not read
  std::vector<Lodgement> lodgements;
  std::optional<StaleAnswers> stale;
  Edit edit;  ///< of the present turn's sheet, less the stale answers

  [[nodiscard]] bool is_blank() const { return text.empty() && stories.empty() && !contents.requests.any(); }
  /// Whether it asks for things that only the registered address will get, and for nothing else.
  [[nodiscard]] bool only_asks() const { return contents.requests.any() && !asks_for_a_change; }
};

MailReading read_mail(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                      const Seat& seat, const Incoming& mail, Time now);
/// It changes with anything that could make a mail of that seat read otherwise.
std::string moment_of(const store::Reader& reader, const Campaign& campaign, const Seat& seat);

}  // namespace cursus::host
