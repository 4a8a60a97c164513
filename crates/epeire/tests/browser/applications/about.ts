// A chunk of its own, loaded only on its route.
export const title: string = "About us";
