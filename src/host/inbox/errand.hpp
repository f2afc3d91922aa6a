#pragma once

#include "cursus/host/inbox.hpp"
#include "host/inbox/contents.hpp"
#include "host/post/notices.hpp"

namespace cursus::host {

/// A mail that is known to be about one seat, inside the transaction that deals with it.
class Errand {
 public:
  Errand(store::Writer& writer, Shelf& shelf, const Caller& seat, const Incoming& mail, Time now);

  /// Does what the mail asks, and answers it.
  MailFate run();
  /// Whether it asks for things that only the registered address will get, and for nothing else.
  [[nodiscard]] bool only_asks() const;
  [[nodiscard]] bool is_blank() const;
  /// The subject, or if it lost that of the letter that it answers, that one.
  [[nodiscard]] const std::string& subject() const { return subject_; }
  /// What was typed: that of its text part, if its HTML is only a stub.
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const Campaign& campaign() const { return campaign_; }
  void answer(Note note);
  /// For a mail that is not to be run yet. Refuses it if it has a stale answer, which could not be told
  /// later.
  std::optional<MailFate> refuse_if_stale();

 private:
  [[nodiscard]] Contents sorted(const std::string& text) const;
  [[nodiscard]] bool asks_for_a_change(const Contents& contents) const;
  [[nodiscard]] bool reads_as_orders(const std::string& text) const;
  [[nodiscard]] std::vector<std::string> remarks() const;

  void refuse(const std::string& fate, const std::string& why, Note note);
  bool take_out_stale_answers(std::string& text);
  void take_orders();
  void amend();
  void refuse_as_late(const std::string& why);
  void lodge(const std::string& turn, const std::string& text);
  void pass_on(const Contents::Letter& letter);
  void grant_requests();
  void say_nothing_was_found();

  store::Writer& writer_;
  Shelf& shelf_;
  Seat seat_;
  const Incoming& mail_;
  Time now_;
  Campaign campaign_;
  Parties parties_;
  TurnFinder turns_;
  std::string subject_;
  std::string text_;
  Contents contents_;
  MailFate verdict_{"taken", "It was read and answered."};
  bool answered_ = false;
};

}  // namespace cursus::host
