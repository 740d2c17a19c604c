/** What one currency is worth in another, on one day. It converts both ways. */
export interface ExchangeRate {
  /** The currency of which one unit is priced, such as `EUR`. */
  readonly base: string;

  /** The currency that it is priced in, such as `USD`. */
  readonly quote: string;

  /** How much of `quote` one unit of `base` buys. */
  readonly rate: number;

  /** The day on which the rate held, as `2026-10-08`. */
  readonly date: string;
}
