#include "host/inbox/subject.hpp"

#include "cursus/store/outbox.hpp"
#include "host/inbox/replies.hpp"

namespace cursus::host {

Words topic_of(const Campaign& campaign, std::string subject) {
  constexpr std::size_t longest_subject = 1000;
  const std::string tag = '[' + campaign.head.campaign.name + ']';
  if (const std::size_t at = subject.find(tag); at != std::string::npos)
    return words_in(subject.replace(at, tag.size(), " ").substr(0, longest_subject));
  Words words = words_in(subject.substr(0, longest_subject));
  const Words name = words_in(tag);
  if (const auto at = find_phrase(words, name); at != words.end() && name.size() > 1)
    words.erase(at, at + std::ssize(name));
  return words;
}

std::string subject_meant(const store::Reader& reader, const Campaign& campaign, const Parties& parties,
                          const Seat& seat, const Incoming& mail) {
  const Words topic = topic_of(campaign, mail.subject);
  if (!mail.answers || has_one_of(topic, {"order", "orders"}) || readers_in_subject(topic, parties, seat))
    return mail.subject;
  const auto notice = notice_answered(reader, campaign, seat, mail);
  if (!notice) return mail.subject;
  const Json detail = Json::parse(notice->detail);
  const std::string ours = detail.is_object() ? detail.value("subject", "") : "";
  return readers_in_subject(words_in(ours), parties, seat) ? ours : mail.subject;
}

NamedTurn turn_meant(const Campaign& campaign, const TurnFinder& turns, const std::string& subject,
                     const Incoming& mail) {
  const auto named = turns.find(topic_of(campaign, subject));
  const auto answered = mail.answers && mail.answers->campaign == campaign.head.campaign.id
                            ? turns.of_row(mail.answers->turn)
                            : std::nullopt;
  // After a rewind, the mail of a turn that was undone names one that is still to come.
  if (named && answered && named->name == answered->name) return *answered;
  return named.value_or(answered.value_or(NamedTurn{}));
}

}  // namespace cursus::host
