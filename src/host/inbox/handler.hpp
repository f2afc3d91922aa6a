#pragma once

#include "host/inbox/reading.hpp"
#include "host/outbox/notices.hpp"

namespace cursus::host {

/// A mail that is known to be about one seat, inside the transaction that deals with it.
class MailHandler {
 public:
  /// The mail is read again if the campaign has moved on since `read`.
  MailHandler(store::Writer& writer, GameCache& cache, const Caller& seat, const Incoming& mail,
              const std::optional<MailReading>& read, Time now);

  /// Does what the mail asks, and answers it.
  MailFate run();
  [[nodiscard]] const MailReading& read() const { return read_; }
  [[nodiscard]] const Campaign& campaign() const { return campaign_; }
  /// To everyone in the seat.
  void answer(Note note);
  /// For what does not concern the others.
  void answer_writer(Note note);
  /// For a mail that is not to be run yet. Refuses it if it has a stale answer, which could not be told
  /// later.
  std::optional<MailFate> refuse_if_stale();

 private:
  void refuse(const std::string& fate, const std::string& why, Note note);
  void refuse_stale_answers();
  void keep_stories();
  void take_orders();
  void amend();
  void refuse_as_late(const std::string& why);
  void lodge(const Lodgement& lodgement);
  void pass_on(const Contents::Letter& letter);
  void grant_requests();
  void say_nothing_was_found();
  /// Empty unless the mail may be for a person.
  [[nodiscard]] std::string offer_to_pass_on() const;

  store::Writer& writer_;
  GameCache& cache_;
  Seat seat_;
  const Incoming& mail_;
  Time now_;
  Campaign campaign_;
  Parties parties_;
  MailReading read_;
  Thread thread_;
  MailFate verdict_{"taken", "It was read and answered."};
  bool answered_ = false;
  bool remarked_ = false;  ///< an answer has said what became of the photographs
};

}  // namespace cursus::host
