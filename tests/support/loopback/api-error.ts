export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message = 'Injected error',
  ) {
    super(message);
  }
}
