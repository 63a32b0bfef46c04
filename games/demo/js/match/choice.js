// Turns taps on cards into one of `legal_actions`. It only ever compares and filters that list.

export class Choice {
  cards = [];
  picked = null;

  constructor(actions, cardsOf, onChange) {
    Object.assign(this, { actions, cardsOf, onChange });
  }

  /** The actions that use all of these cards, and perhaps more. */
  #using(cards) {
    return this.actions.filter((action) => cards.every((card) => this.cardsOf(action).includes(card)));
  }

  isPlayable(card) {
    return this.#using([card]).length > 0;
  }

  /** Whether more cards could join the selected ones, but not this one. */
  isApart(card) {
    return this.canAdd && !this.#using([...this.cards, card]).length;
  }

  /** The actions that use exactly the selected cards. An 8 in Dobon has one for each suit. */
  get options() {
    if (!this.cards.length) return [];
    return this.#using(this.cards).filter((action) => this.cardsOf(action).length === this.cards.length);
  }

  /** Whether a further card could join the selected ones. */
  get canAdd() {
    return this.cards.length > 0 && this.#using(this.cards).length > this.options.length;
  }

  /** What confirming would send, or null while that is still open. */
  get action() {
    return this.options.length === 1 ? this.options[0] : this.picked;
  }

  /** The actions that need no card, such as a pass. */
  get buttons() {
    return this.actions.filter((action) => !this.cardsOf(action).length);
  }

  toggle(card) {
    const more = [...this.cards, card];
    if (this.cards.includes(card)) this.#select(this.cards.filter((each) => each !== card));
    else this.#select(this.#using(more).length ? more : [card]);
  }

  pick(action) {
    this.#select(this.cardsOf(action), action);
  }

  clear() {
    this.#select([]);
  }

  #select(cards, picked = null) {
    Object.assign(this, { cards, picked });
    this.onChange();
  }
}

const canonical = (action) =>
  JSON.stringify(Object.entries(action).filter(([, value]) => value !== null).sort());

export const sameAction = (a, b) => canonical(a) === canonical(b);
