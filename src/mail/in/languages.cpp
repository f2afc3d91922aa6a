#include "mail/in/languages.hpp"

#include <string_view>

#include "cursus/core/strings.hpp"
#include "cursus/text/tokens.hpp"

namespace cursus::mail {
namespace {

Phrases phrases_in(std::string_view list) {
  Phrases phrases;
  for (const std::string_view phrase : split(list, ",")) phrases.push_back(text::folded(phrase));
  return phrases;
}

}  // namespace

const Phrases& verbs_of_writing() {
  static const Phrases phrases = phrases_in(
      "wrote, writes, schrieb, schreibt, écrit, escribió, escribe, scritto, escreveu, escrit, schreef, "
      "geschreven, skrev, skreiv, skrifaði, kirjoitti, kirjutas, napisał, napisała, pisze, napsal, "
      "napsala, napísal, napisao, írta, scris, yazdı, rašė, rakstīja, написал, написала, пишет, пише, "
      "написав, написа, έγραψε, כתב, كتب, viết, menulis, quoting, zitat von, citando, citeren, selon");
  return phrases;
}

const Phrases& unspaced_verbs() {
  static const Phrases phrases{"写道", "寫道", "작성", "のメール", "書きました", "เขียนว่า"};
  return phrases;
}

const Phrases& words_before_dates() {
  static const Phrases phrases = phrases_in("on, am, le, el, il, op, em, den, dne, w");
  return phrases;
}

const Phrases& banners() {
  static const Phrases phrases = phrases_in(
      "original message, reply message, original email, original mail, forwarded message, begin forwarded"
      " message, forwarded by, start of forwarded message, ursprüngliche Nachricht, Originalnachricht, "
      "Original-Nachricht, weitergeleitete Nachricht, Anfang der weitergeleiteten Nachricht, message "
      "d'origine, message original, mail original, message transféré, début du message réexpédié, début "
      "du message transféré, mensaje original, mensaje reenviado, inicio del mensaje reenviado, messaggio"
      " originale, messaggio inoltrato, inizio messaggio inoltrato, mensagem original, mensagem "
      "encaminhada, oorspronkelijk bericht, origineel bericht, doorgestuurd bericht, begin doorgestuurd "
      "bericht, oprindelig meddelelse, videresendt meddelelse, opprinnelig melding, videresendt melding, "
      "ursprungligt meddelande, originalmeddelande, vidarebefordrat meddelande, alkuperäinen viesti, "
      "välitetty viesti, wiadomość oryginalna, oryginalna wiadomość, původní zpráva, původní e-mail, "
      "eredeti üzenet, исходное сообщение, пересылаемое сообщение, αρχικό μήνυμα, 原始邮件, 原始郵件, "
      "元のメッセージ, 원본"
      " 메시지");
  return phrases;
}

const Phrases& labels_of_author() {
  static const Phrases phrases = phrases_in(
      "from, von, de, da, van, fra, från, frá, od, lähettäjä, feladó, de la, kimden, expéditeur, от, от "
      "кого, від, από, 发件人, 寄件者, 差出人, 보낸 사람");
  return phrases;
}

const Phrases& other_labels() {
  static const Phrases phrases = phrases_in(
      "sent, date, to, cc, subject, reply-to, importance, gesendet, datum, an, betreff, kopie, envoyé, à,"
      " pour, objet, sujet, enviado, enviado el, enviada, enviada em, fecha, para, asunto, assunto, data,"
      " inviato, oggetto, verzonden, aan, onderwerp, sendt, dato, til, emne, skickat, till, ämne, "
      "lähetetty, vastaanottaja, aihe, wysłano, do, temat, odesláno, komu, předmět, küldve, címzett, "
      "tárgy, отправлено, дата, кому, тема, 发送时间, 收件人, 主题, 送信日時, 宛先, 件名");
  return phrases;
}

const Phrases& labels_of_sending() {
  static const Phrases phrases = phrases_in(
      "sent, gesendet, envoyé, enviado, enviado el, enviada, enviada em, inviato, verzonden, sendt, skickat, "
      "lähetetty, wysłano, odesláno, küldve, отправлено, 发送时间, 送信日時");
  return phrases;
}

const Phrases& device_signatures() {
  static const Phrases phrases = phrases_in(
      "sent from my, sent from Mail for, sent from Outlook, sent from Yahoo, sent from AOL, sent from the"
      " all new AOL, sent from Samsung, sent from Proton, sent with Proton, sent via the Samsung, get "
      "Outlook for, von meinem, gesendet von, envoyé de mon, envoyé depuis, enviado desde mi, enviado do "
      "meu, inviato da, verzonden vanaf mijn, verstuurd vanaf mijn, skickat från min, sendt fra min");
  return phrases;
}

const Phrases& automatic_subjects() {
  static const Phrases phrases = phrases_in(
      "automatic reply, auto reply, autoreply, auto response, autoresponse, automated reply, automated "
      "response, auto, out of office, out of the office, out of office autoreply, out of office reply, "
      "vacation reply, automatische Antwort, Abwesenheitsnotiz, abwesend, réponse automatique, respuesta "
      "automática, resposta automática, risposta automatica, automatisch antwoord, automatisk svar, "
      "automatiskt svar, autosvar, automaattinen vastaus, odpowiedź automatyczna, автоматический ответ, "
      "undeliverable, undelivered mail returned to sender, returned mail, mail delivery failed, delivery "
      "status notification, failure notice");
  return phrases;
}

const Phrases& forwarding_prefixes() {
  static const Phrases phrases = phrases_in("fw, fwd, wg, tr, rv, enc, doorst, vb, pd");
  return phrases;
}

}  // namespace cursus::mail
